// The package's own types bring Node's globals with them, which portable code must not see.

export function legacyHookDecode(bytes: Uint8Array): string;
