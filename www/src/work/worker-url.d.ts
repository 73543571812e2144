/** The address of worker.ts as built: see vite.config.ts. */
declare module "virtual:worker-url" {
  const url: string;
  export default url;
}
