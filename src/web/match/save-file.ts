import { download } from '../ui/index.ts';

export function downloadSave(game: string, save: string): void {
  download(`${game}-${new Date().toLocaleDateString('sv')}.save.json`, save);
}
