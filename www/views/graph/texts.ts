// The graphs of the examples.

const lines = (text: string): string => `${text.trim().replace(/\s*[;\n]\s*/g, "\n")}\n`;

export const TWICE: string = lines(`
  A -- B 2; A -- C 9; A -- D 4; B -- C 6; D -- C 2; B -- E 9
  C -- E 2; C -- F 6; D -- F 9; E -- F 3; E -- G 7; F -- G 2`);

export const LURE: string = lines(`
  S -- A 4; A -- C 9; S -- B 3; B -- D 3; D -- E 3; C -- T 4; E -- T 3
  S h=9; A h=5; C h=3; B h=8; D h=6; E h=3`);

export const TOO_HIGH: string = lines(`
  S -> A 2; S -> B 3; A -> C 2; B -> D 4; C -> T 2; D -> T 2
  S h=5; A h=4; B h=5; C h=8; D h=2`);

export const NEGATIVE: string = lines("S -> A 2; S -> B 5; B -> A -4; A -> T 4; B -> T 3");

export const CYCLE: string = lines("S -> A 3; A -> B 2; B -> C 1; C -> D -6; D -> A 1; C -> T 4");

/** Each is a name, a longitude and a latitude. */
const CITIES = `
  Lviv 24.03 49.84; Uzhhorod 22.29 48.62; Rivne 26.25 50.62; Ternopil 25.59 49.55
  Chernivtsi 25.94 48.29; Zhytomyr 28.66 50.25; Vinnytsia 28.47 49.23; Kyiv 30.52 50.45
  Chernihiv 31.29 51.5; Uman 30.22 48.75; Cherkasy 32.06 49.44; Sumy 34.8 50.91; Poltava 34.55 49.59
  Kropyvnytskyi 32.26 48.51; Odesa 30.72 46.48; Mykolaiv 31.99 46.98; Dnipro 35.05 48.46; Melitopol 35.37 46.85
  Simferopol 34.1 44.95; Kharkiv 36.23 49.99; Donetsk 37.8 48.02; Luhansk 39.31 48.57; Mariupol 37.54 47.1`;

/** In kilometres, roughly. */
const ROADS = `
  Lviv Uzhhorod 260; Lviv Rivne 210; Lviv Ternopil 130; Uzhhorod Chernivtsi 400; Chernivtsi Vinnytsia 280
  Rivne Ternopil 160; Ternopil Chernivtsi 175; Ternopil Vinnytsia 230; Rivne Zhytomyr 190
  Zhytomyr Vinnytsia 130; Zhytomyr Kyiv 140; Vinnytsia Uman 160; Kyiv Chernihiv 150; Kyiv Uman 210; Kyiv Cherkasy 190
  Kyiv Poltava 340; Chernihiv Sumy 310; Sumy Poltava 175; Sumy Kharkiv 185; Poltava Kharkiv 145; Poltava Dnipro 165
  Cherkasy Kropyvnytskyi 130; Uman Kropyvnytskyi 170; Uman Odesa 270; Odesa Mykolaiv 135; Kropyvnytskyi Mykolaiv 185
  Kropyvnytskyi Dnipro 245; Mykolaiv Melitopol 300; Mykolaiv Simferopol 335; Melitopol Simferopol 245
  Dnipro Melitopol 205; Dnipro Kharkiv 215; Dnipro Donetsk 250; Kharkiv Luhansk 335; Donetsk Luhansk 150
  Donetsk Mariupol 115; Melitopol Mariupol 195`;

export const UKRAINE: string =
  lines(ROADS).replace(/^\S+/gm, "$& --") +
  lines(CITIES).replace(/ (\S+) (\S+)$/gm, " lon=$1 lat=$2") +
  lines("start: Lviv; goal: Kharkiv");
