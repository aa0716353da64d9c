// Polish has three plural forms for whole numbers: 1 ruch, 2 ruchy, 5 ruchów. What is left out here
// stays English. The package's dist/words.d.ts lists every key.

const counted = (one, few, many, rest = '') => ({
  one: `{0} ${one}${rest}`,
  few: `{0} ${few}${rest}`,
  other: `{0} ${many}${rest}`,
});

const toward = { up: 'na północ', down: 'na południe', left: 'na zachód', right: 'na wschód' };

/** @type {import('grid-arcade/core').LanguageWords} */
export const polish = {
  play: 'Graj',
  playAgain: 'Zagraj ponownie',
  continue: 'Kontynuuj',
  newGame: 'Nowa gra',
  daily: 'Gra dnia',
  move: 'Ruch',
  pause: 'Pauza',
  paused: 'Pauza',
  resume: 'Wznów',
  back: 'Wstecz',
  replay: 'Powtórka',
  score: 'Wynik',
  best: 'Rekord',
  newBest: 'Nowy rekord!',
  minutes: counted('minuta', 'minuty', 'minut'),
  points: counted('punkt', 'punkty', 'punktów'),
  panels: {
    assists: 'Ułatwienia',
    help: 'Pomoc',
    levels: 'Więcej poziomów',
    log: 'Komunikaty',
    open: 'Otwórz grę lub poziom',
    reader: 'Graj z czytnikiem ekranu',
    scores: 'Wyniki',
    settings: 'Ustawienia',
    share: 'Udostępnij',
  },
  games: {
    amulet: {
      card: {
        title: 'Amulet Yendoru',
        goal: 'Dojdź do amuletu w jak najmniejszej liczbie ruchów.',
      },
      compass: { toward, here: 'tutaj' },
      legend: { amulet: 'amulet', wall: 'ściana', edge: 'krawędź', floor: 'podłoga' },
      blocked: (by, way) => `${by} ${toward[way]}`,
      movesLabel: 'Ruchy',
      parLabel: 'Norma',
      hint: 'Idź do amuletu',
      tally: counted('ruch', 'ruchy', 'ruchów', ', norma {1}'),
      won: 'Amulet Yendoru jest twój!',
      perfect: 'ani kroku za dużo',
    },
  },
};
