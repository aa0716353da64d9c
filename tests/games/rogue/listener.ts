// A player who has nothing but the English narration. It follows the advice of the help screen:
// get out of danger, fire on "clear shot", and otherwise go where it was last told to.

const MOVES = { north: 'up', south: 'down', west: 'left', east: 'right', fire: 'fire' };
const WALKS = ['up', 'down', 'left', 'right'];

function movesIn(words = '') {
  return (words.match(/north|south|west|east|fire/g) ?? []).map((word) => MOVES[word]);
}

export function listener() {
  let intent = null;
  let heldUp = 0;
  let turn = 0;

  // Someone who always dodged the same way could be driven round in circles.
  const anyOf = (moves) => moves[(turn++ * 7 + (turn >> 2)) % moves.length];

  function hear(said) {
    const go = /\bgo \d+ (\w+)/i.exec(said);
    if (/clear shot/i.test(said)) intent = 'fire';
    else if (/in reach: use/.test(said)) intent = 'use';
    else if (go) intent = MOVES[go[1]];
    else if (/wait for a shot/i.test(said)) intent = 'wait';
  }

  function choose(said) {
    const waysOut = movesIn(/Safe: ([^.]*)/.exec(said)?.[1]);
    const avoid = movesIn(/Avoid ([^.]*)/.exec(said)?.[1]);
    if (waysOut.length > 0) return waysOut.includes(intent) ? intent : anyOf(waysOut);
    const isHeldUp = avoid.length > 0 && (!intent || avoid.includes(intent));
    heldUp = isHeldUp ? heldUp + 1 : 0;
    if (!isHeldUp) return intent ?? 'wait';
    return heldUp < 15 ? 'wait' : anyOf(['wait', ...WALKS.filter((way) => !avoid.includes(way))]);
  }

  return (said, look) => {
    hear(said || look());
    const action = choose(said);
    // Directions are from where they were given, so only a wait keeps them good.
    if (action !== 'wait') intent = null;
    return action;
  };
}
