import type { ReactNode } from 'react';
import { currentPlan } from '../../app/context.ts';
import type { Card } from '../../engine/card.ts';
import { scoresIn, tablesOf, type Score } from '../../storage/scores.ts';
import { useLanguage, usePlayerData, useSelector, useSend } from '../hooks.ts';
import { Button } from '../parts/Button.tsx';
import { PanelDialog } from '../parts/Screen.tsx';
import { tagsOf } from '../screens/records.ts';

function Table({ game, scores }: { game: Card; scores: readonly Score[] }): ReactNode {
  const { lang, say } = useLanguage();
  const send = useSend();
  const data = usePlayerData();
  const scoreId = useSelector((context) => context.scoreId);
  const texts = game.texts[lang];
  const [best] = scores;
  const version = best?.rules ?? 1;
  return (
    <section>
      <h3 className="font-bold">
        {[
          texts.title,
          ...(best ? tagsOf(best, say) : []),
          ...(version < game.version ? [say.oldRules(version)] : []),
        ].join(' · ')}
      </h3>
      <ol>
        {scores.map(({ id, score, stage, date, seed, level }, i) => {
          const replay = data.entries.get(`replay/${id}`);
          return (
            <li key={id} className="border-edge flex min-h-9 items-center gap-2 border-t">
              <span className="text-soft w-[1.6em] flex-none">{i + 1}.</span>
              <p className="flex-1">
                <b className={id === scoreId ? 'text-accent underline' : ''}>{score} </b>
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
                  onClick={() => send({ type: 'watch', source: replay })}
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
  const { say } = useLanguage();
  const data = usePlayerData();
  const current = useSelector(currentPlan)?.game;
  const scores = scoresIn(data.entries);
  const tables = (current ? [current] : data.cards).flatMap((game) =>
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
