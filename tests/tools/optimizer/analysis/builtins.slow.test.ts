import { keeps } from "../../../support/meaning"

keeps(
  "the analysis ends, though what may be started may be start itself",
  `// @ts-nocheck
  function f1(v2, v3 = { p0: v2, p1: g0 }) {
    g4[1] = v3;
    Math.abs(0);
    v3.p0 = v2;
    v3.p1 = v2;
    return v3;
  }
  let g0 = 6;
  g0 = g0;
  let g4 = [{ p0: g0, p1: g0 }, { p0: g0 }, { p0: g0, p1: g0 }].slice();
  try {
    const v5 = ((((g0 != null) ? null : null) != null) ? Object.assign({}, ({ p0: -3, p1: g0 })) : f1(4, { p0: g0, p1: g0 })).p0;
    console.log(v5);
  } finally {
    const { p0: v6 } = f1(...[g0]);
    console.log(v6);
  }
  console.log(g0);`,
  ...["4", "6", "6"],
)
