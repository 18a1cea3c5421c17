// Generated from assets/ by `npm run assets`. Edit those files instead.
export enum MenuTune {
  Move = "\u0293\u001e",
  Choose = "\u0293(\u03dc<",
  Back = "\u01ee(\u014a<",
}
