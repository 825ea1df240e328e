import { useState, type ReactElement } from 'react';
import { resultsOf, type Call, type Dice } from '../../companion/index.ts';
import { capitalised, type Face } from '../../kernel/index.ts';
import { caption, t } from '../app/language.ts';
import { Button } from '../ui/index.ts';
import { useTable } from './context.ts';
import { FacePicture } from './die-face.tsx';
import styles from './sheet.module.css';

const PIPS = 6;

/** A face as it is drawn: a picture with its name, the pips of a plain die, or else a number. */
function Shown({ face, size, asNumber }: { face: Face; size: number; asNumber: boolean }): ReactElement {
  const { faceNames } = useTable().snapshot.view.world;
  if (asNumber) return <b className={styles.number}>{face}</b>;
  return (
    <>
      <FacePicture face={face} size={size} />
      <b className={typeof face === 'number' ? 'unseen' : undefined}>
        {face === 'graze'
          ? t('Creature symbol, small or large')
          : capitalised(caption(faceNames[face] ?? String(face)))}
      </b>
    </>
  );
}

const hasPips = ({ die }: Dice): boolean => die.faces.length <= PIPS;

export function Faces({ faces, dice }: { faces: readonly Face[]; dice: Dice | undefined }): ReactElement {
  const asNumber = dice !== undefined && (!hasPips(dice) || (dice.read === 'total' && faces.length < dice.count));
  return (
    <ul className={styles.faces} aria-label={t('Dice')}>
      {faces.map((face, index) => (
        <li key={index}>
          <Shown face={face} size={44} asNumber={asNumber} />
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

/** Takes real dice: in one tap where one face or their total says all, and otherwise in one for each. */
export function DicePad({ dice, legend, onFaces }: DicePadProps): ReactElement {
  const [given, setGiven] = useState<Face[]>([]);
  const { die, count, label } = dice;
  const results = resultsOf(dice);
  const give = (face: Face): void =>
    results || given.length + 1 === count ? onFaces([...given, face]) : setGiven([...given, face]);
  const read = count === 1 ? 'one' : (dice.read ?? 'each');
  const asNumber = read === 'total' || !hasPips(dice);
  return (
    <>
      <p aria-live="polite">
        {t(
          'Roll {kind, select, attack {{count, plural, one {# attack die} other {# attack dice}}} other {{count}d{sides}}} for {label}. {read, select, one {Tap what it shows.} total {Tap the total.} best {Tap the best face.} other {Tap each face.}}',
          { kind: die.id, count, sides: die.faces.length, label, read },
        )}
      </p>
      {given.length > 0 && (
        <div className={styles.given}>
          <Faces faces={given} dice={{ ...dice, read: undefined }} />
          <Button icon="undo" onClick={() => setGiven(given.slice(0, -1))}>
            {t('Take back')}
          </Button>
        </div>
      )}
      <div className={styles.pad} data-numbered={typeof die.faces[0] === 'number' && !legend}>
        {(results ?? [...new Set(die.faces)]).map((face) => (
          <button key={face} type="button" onClick={() => give(face)}>
            <Shown face={face} size={36} asNumber={asNumber} />
            {legend && <small>{legend[face]}</small>}
          </button>
        ))}
      </div>
    </>
  );
}
