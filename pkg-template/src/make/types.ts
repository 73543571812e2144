/** As much of an `AbortSignal` as a search reads. Any `AbortSignal` is one. */
export interface StopSignal {
  readonly aborted: boolean;
  readonly reason?: unknown;
}

/** What the asynchronous searches take beside the options of their synchronous twins. */
export interface SliceOptions {
  /** Once it is aborted, the search stops and rejects with its `reason`. */
  signal?: StopSignal;
  /** Gets the work spent so far, in the units of `maxWork`, after each slice. If it throws, the search rejects. */
  onProgress?: (work: number) => void;
}
