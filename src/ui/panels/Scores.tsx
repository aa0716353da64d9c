import type { ReactNode } from 'react';
import { currentGame } from '../../cabinet/controls/controls.ts';
import { gamesIn } from '../../catalog/catalog.ts';
import type { Game } from '../../engine/game.ts';
import { scoresIn, tablesOf, type Score } from '../../storage/scores.ts';
import { useArcade } from '../context.ts';
import { Button } from '../parts/Button.tsx';
import { PanelDialog } from '../parts/Screen.tsx';
import { tagsOf } from '../screens/records.ts';

function Table({ game, scores }: { game: Game; scores: readonly Score[] }): ReactNode {
  const { cabinet, display, lang, say } = useArcade();
  const texts = game.texts[lang];
  return (
    <section>
      <h3 className="font-bold">
        {[texts.title, ...(scores[0] ? tagsOf(scores[0], say) : [])].join(' · ')}
      </h3>
      <ol>
        {scores.map(({ id, score, stage, date, seed, level }, i) => {
          const replay = display.data.entries.get(`replay/${id}`);
          return (
            <li key={id} className="border-edge flex min-h-9 items-center gap-2 border-t">
              <span className="text-soft w-[1.6em] flex-none">{i + 1}.</span>
              <p className="flex-1">
                <b className={id === display.scoreId ? 'text-accent underline' : ''}>{score} </b>
                <span className="text-soft text-sm">
                  {[
                    !level && texts.stage(stage),
                    new Date(date).toLocaleDateString(lang),
                    `${say.seed} ${seed}`,
                  ]
                    .filter(Boolean)
                    .join(' · ')}
                </span>
              </p>
              {replay && (
                <Button
                  look="quiet"
                  className="flex-none"
                  aria-label={`${say.watch}, ${say.points(score)}`}
                  onClick={() => cabinet.watch(replay)}
                >
                  {say.watch}
                </Button>
              )}
            </li>
          );
        })}
      </ol>
    </section>
  );
}

export function Scores(): ReactNode {
  const { cabinet, display, say } = useArcade();
  const current = currentGame(cabinet)?.game;
  const scores = scoresIn(display.data.entries);
  const tables = (current ? [current] : gamesIn(display.catalog)).flatMap((game) =>
    [...tablesOf(scores.filter((score) => score.game === game.id))]
      .sort(([a], [b]) => (a < b ? -1 : 1))
      .map(([name, table]) => <Table key={name} game={game} scores={table} />),
  );
  return (
    <PanelDialog title={say.panels.scores} lead={tables.length === 0 && say.nothingYet}>
      {tables}
    </PanelDialog>
  );
}
