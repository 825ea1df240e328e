import { useState, type ReactElement } from 'react';
import type { Call, Dice } from '../../companion/index.ts';
import { capitalised, counted, type Face } from '../../kernel/index.ts';
import { t } from '../app/language.ts';
import { Button } from '../ui/index.ts';
import { useTable } from './context.ts';
import { FacePicture } from './die-face.tsx';
import styles from './sheet.module.css';

function FaceName({ face }: { face: Face }): string {
  return capitalised(useTable().snapshot.view.world.faceNames[face] ?? String(face));
}

export function Faces({ faces }: { faces: readonly Face[] }): ReactElement {
  return (
    <ul className={styles.faces} aria-label={t('Dice')}>
      {faces.map((face, index) => (
        <li key={index}>
          <FacePicture face={face} size={44} />
          <span className={typeof face === 'number' ? 'unseen' : undefined}>
            <FaceName face={face} />
          </span>
        </li>
      ))}
    </ul>
  );
}

interface DicePadProps {
  dice: Dice;
  legend: Call['legend'];
  onFaces: (faces: Face[]) => void;
}

/** Takes the faces of real dice, one tap for each. */
export function DicePad({ dice, legend, onFaces }: DicePadProps): ReactElement {
  const [given, setGiven] = useState<Face[]>([]);
  const give = (face: Face): void =>
    given.length + 1 === dice.count ? onFaces([...given, face]) : setGiven([...given, face]);
  const numbered = typeof dice.die.faces[0] === 'number';
  return (
    <>
      <p aria-live="polite">
        Roll {counted(dice.count, numbered ? 'die' : 'attack die', numbered ? 'dice' : 'attack dice')} for {dice.label},
        and tap {dice.count === 1 ? 'what it shows.' : `each: ${dice.count - given.length} to go.`}
      </p>
      {given.length > 0 && (
        <div className={styles.given}>
          <Faces faces={given} />
          <Button icon="undo" onClick={() => setGiven(given.slice(0, -1))}>
            {t('Take back')}
          </Button>
        </div>
      )}
      <div className={styles.pad} data-numbered={numbered && !legend}>
        {[...new Set(dice.die.faces)].map((face) => (
          <button key={face} type="button" onClick={() => give(face)}>
            <FacePicture face={face} size={48} />
            <b className={numbered ? 'unseen' : undefined}>
              <FaceName face={face} />
              {face === 'graze' && ', small or large'}
            </b>
            {legend && <small>{legend[face]}</small>}
          </button>
        ))}
      </div>
    </>
  );
}
