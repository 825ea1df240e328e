export { guns as default } from '../../../../web/games/slagpit/arena/guns.tsx';
