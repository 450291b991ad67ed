// What `wasm-bindgen` makes of `crates/game/src/browser`.

export default function load(options: { module_or_path: BufferSource }): Promise<unknown>;
export function start(canvas: HTMLCanvasElement, isPhone: boolean): Promise<void>;
export function place(path: string, bytes?: Uint8Array): void;
export function open(path: string): void;
export function follow(link: string): void;
export function paste(text: string): void;
export function report(fault: string): void;
export function pause(): void;
export function touch(id: number, kind: string, x: number, y: number): void;
export function record(code: string, laps: number): Uint8Array;
export function verify(replay: Uint8Array): string;
