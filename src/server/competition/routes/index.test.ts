import { expect, test, vi } from "vitest";
import { testCompetition } from "../../../../test/support/test-competition.ts";
import { CompetitionError } from "../competition-error.ts";

test.each([
  ["storage-failed", 500],
  ["busy", 503],
  ["disk-full", 507],
])(
  "the store's error %s is status %i, and its message reaches the client",
  async (kind, status) => {
    const { organise, store } = await testCompetition();
    vi.spyOn(store, "write").mockRejectedValue(new CompetitionError(kind, "It could not save."));
    expect(await organise("POST", "/events")).toEqual({
      status,
      body: { error: "It could not save." },
    });
  },
);
