/** The build copies a font beside the command, and gives its name there. */
declare module "*.ttf" {
  const name: string;
  export default name;
}
