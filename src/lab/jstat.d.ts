declare module 'jstat' {
  const jStat: {
    normal: {
      cdf(x: number, mean: number, deviation: number): number;
      inv(p: number, mean: number, deviation: number): number;
    };
    studentt: { cdf(x: number, degrees: number): number; inv(p: number, degrees: number): number };
  };
  export default jStat;
}
