// What `wasm-bindgen` makes of `crates/game/src/platform/browser`.

type Files = Map<string, Uint8Array | undefined>;

export enum Advice {
  Export,
  Import,
  OfflineReady,
}
export enum Trouble {
  StorageUnreadable,
  NoUpdate,
  UpdateHeld,
  NoFullScreen,
  HomeScreenOnly,
  SoundNeedsTap,
}

export function __wbg_set_wasm(exports: WebAssembly.Exports): void;
export function setTypeface(bytes: Uint8Array): void;
export function start(canvas: HTMLCanvasElement, isPhone: boolean, language: string, idleFrame: number): Promise<void>;
export function open(paths: string[]): void;
export function back(): void;
export function isTooNew(link: string): boolean;
export function follow(link: string): void;
export function paste(text: string): void;
export function pause(): void;
export function releaseShifts(): void;
export function stamp(device: string, isDown: boolean, age: number): void;
export function touch(id: number, kind: string, x: number, y: number): void;

export function advise(advice: Advice): void;
export function report(trouble: Trouble): void;
export function reportCopy(isCopied: boolean): void;
export function reportLargeFile(name: string, megabytes: number): void;
export function reportUnreadableFile(name: string): void;

export function batchStored(): void;
export function batchFailed(isFull: boolean): void;
export function batchConflicted(all: Files): void;
export function retry(): void;
export function isStored(): boolean;
export function handOver(): string | undefined;
export function takeOver(handover: string): boolean;
export function receive(some: Files): void;
export function receiveAll(all: Files): void;
export function place(path: string, bytes?: Uint8Array): void;

export function record(code: string, laps: number): Uint8Array;
export function verify(replay: Uint8Array): string;
export function daily(date: string): string;
