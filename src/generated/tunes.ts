// Generated from assets/ by `npm run assets`. Edit those files instead.
// Only for release 1's programs, which had every game's assets in one.
export enum Tune {
  Eat = "\u0370\u001e\u0527(",
  Bonus = "\u0497(\u05c8(\u06e0(\u092dP",
  Count = "\u0370P",
  Best = "\u0370<\u0497<\u06e0<\u05c8<\u06e0\u00a0",
  Ouch = "\u0293F\u01d2\u00a0",
  Death = "\u0188Z\u014aZ\u0115Z\u00e9\u0104",
  Cleared = "\u024bZ\u02e4Z\u0370Z\u03dcZ\u0497\u0104",
  Record = "\u0370Z\u0370Z\u0497\u00b4\u03dcZ\u0455Z\u0497Z\u05c8\u00b4\u0527Z\u05c8\u0168",
  Clue = "\u05272\u03dc2\u05272\u067dx",
  Unlock = "\u01b8F\u0293F\u0370F\u0455\u00dc",
  Wrong = "\u0126n\u0001\u001e\u0115\u00dc",
  Freedom = "\u0310x\u0417x\u0527x\u0620\u00f0\u0527x\u0575x\u06e0x\u0620\u0190",
  Title = "\u024b\u0096\u02ba\u0096\u0370\u0096\u033f\u012c\u0370\u0096\u02ba\u0096\u0293\u0096\u0310\u0096\u03a4\u0096\u0370\u012c\u0001\u0096\u0497\u0096\u0455\u0096\u0370\u0096\u0293\u0096\u02ba\u0096\u024b\u01c2",
  Move = "\u0293\u001e",
  Choose = "\u0293(\u03dc<",
  Back = "\u01ee(\u014a<",
}
