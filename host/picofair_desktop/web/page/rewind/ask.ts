// How the debugger asks about a piece of work. debugger/types.py explains the questions.

import type { Question } from "../types/debugger";
import type { DebuggerAnswer } from "../types/page";

export type Ask = (question: Question) => Promise<DebuggerAnswer>;
