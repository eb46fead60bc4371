/** Why a class or an exercise was not taken, in words for the teacher. */
export class Refusal extends Error {}
