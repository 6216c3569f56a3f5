/** Our second campaign. It is a file like any other, which a page fetches only when it is chosen. */
export { default as TWIST_CAMPAIGN_TEXT } from "./twist-campaign.txt?raw";
