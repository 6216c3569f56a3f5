/** What can be said of our second campaign without fetching it. */
export const TWIST_CAMPAIGN = { id: "twists", name: "Twists and Turns" } as const;
