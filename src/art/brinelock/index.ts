export { Bell, CrewFigure } from './figures.tsx';
export * as icons from './icons.generated.ts';
export { PALETTE, suitColour } from './palette.ts';
export { cardIcon, INTRUDER_ICONS, itemIcon, MARKER_ICONS, ROLE_ICONS } from './pictures.ts';
export { ROOM_BOX, RoomScene, SealedRoom } from './room-scene.tsx';
export { Roof } from './roof.tsx';
