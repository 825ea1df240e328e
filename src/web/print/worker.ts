import { expose } from 'comlink';
import { printKit } from '../../print/index.ts';

expose(printKit);
