export const CREDIT = 'Seb123123, Fan Made Nemesis Extra Rules 1.062';
