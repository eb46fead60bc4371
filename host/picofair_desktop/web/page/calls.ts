// The functions of picofair_portable.page that the page calls, typed from their Python.

import type { Calls } from "./types/calls";

export type Name = keyof Calls;
export type Given<N extends Name> = Parameters<Calls[N]>;
export type Answer<N extends Name> = Promise<ReturnType<Calls[N]>>;
