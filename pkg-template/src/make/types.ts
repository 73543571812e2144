/** What the asynchronous searches take beside the options of their synchronous twins. */
export interface SliceOptions {
  /** Once it is aborted, the search stops and rejects with its `reason`. */
  signal?: AbortSignal;
  /** Gets the work spent so far, in the units of `maxWork`, after each slice. If it throws, the search rejects. */
  onProgress?: (work: number) => void;
}
