// What `make bench` runs: a table for each heading of docs/benchmarks.md.

/**
 * @typedef {object} Row
 * @property {string} scene the words after `boltyard bench`
 * @property {boolean} [wasm] run under node
 * @property {string} [time] the key of its main figure, if not ms_per_step
 * @property {string} [keys] more figures to show
 * @property {string} [peer] another engine's scene to set beside it,
 * @property {string} [beside] or one of ours,
 * @property {string} [prefix] or its own keys that start so
 */

const QUALITY = "joint_gap_mm bounce_mm_s";
const HEAP = "penetration_mm escaped";
const TOWN = "snapshot_ms hash_ms edit_ms capture_ms file_kb";
const AIR = { prefix: "baseline", keys: "divergence" };
const FORECAST = { prefix: "bare", keys: "times_real_time" };
const NET = {
  time: "client_frame_ms",
  keys: "mean_frame_ms own_error_m watched_error_m worst_jump_m kb_per_s mismatches",
};
const STUDIO = { time: "frame_ms", keys: "edit_ms save_ms" };

/** @type {Record<string, Row[]>} */
export const TABLES = {
  "Against other engines": [
    { scene: "fleet 300 reps=3", peer: "bullet fleet 300 merged=1", keys: QUALITY },
    { scene: "fleet 300 reps=3", wasm: true, peer: "rapier fleet 300 merged=1" },
    { scene: "fleet 3000", peer: "jolt fleet 3000 merged=1", keys: QUALITY },
    { scene: "pile 1000 reps=3", peer: "rapier pile 1000 reps=3", keys: HEAP },
    { scene: "pile 5000", peer: "rapier pile 5000", keys: HEAP },
    { scene: "crane 100", peer: "ode crane 100 direct=1", keys: "sag_mm jitter_mm us_per_joint" },
    { scene: "tower 50", keys: "standing drift_mm sink_mm" },
    { scene: "derby 300", keys: "bodies us_per_body" },
    { scene: "crawler 30", keys: "us_per_joint" },
  ],
  Threads: ["fleet 300", "fleet 3000", "derby 300", "pile 1000"].map((scene) => ({
    scene: `${scene} threads=2`,
    beside: scene,
  })),
  Snapshots: [
    {
      scene: "exact 300",
      time: "save_ms",
      peer: "rapier exact 300",
      keys: "bytes restore_ms first_step_ms",
    },
    {
      scene: "rollback 300",
      time: "whole_restore_ms",
      keys: "again_us_per_step alone_us_per_step mismatches",
    },
    { scene: "forest 100000", prefix: "bare", keys: "snapshot_ms hash_ms bytes_each" },
  ],
  "Forecasts and sweeps": [
    { scene: "forecast 60 reps=9", ...FORECAST },
    { scene: "forecast 60 reps=9", wasm: true, ...FORECAST },
    { scene: "forecast 60 reps=9 machine=dodger-lua", ...FORECAST },
    { scene: "forecast 60 reps=9 machine=dodger-lua", wasm: true, ...FORECAST },
  ],
  Replays: [
    {
      scene: "replay 100 reps=3",
      prefix: "unrecorded",
      keys: "recording_percent mean_seek_ms worst_seek_ms memory_mb file_kb",
    },
  ],
  Worlds: [
    { scene: "town 40 reps=5", peer: "rapier fleet 40 merged=1", keys: TOWN },
    { scene: "town 40 blocks=50000 reps=5", keys: TOWN },
    { scene: "town 40 parked=1", keys: TOWN },
    { scene: "town 1000 blocks=500000 reps=3", keys: TOWN },
    { scene: "town 1000 blocks=500000 reps=3 threads=2" },
  ],
  "Shared worlds": [
    { scene: "net 40", ...NET },
    { scene: "net 40 scripted=8 seconds=20", ...NET },
    { scene: "net 40 crowded=1 seconds=20", ...NET },
    { scene: "net 40 edits=5 seconds=10", ...NET },
    { scene: "net 4 reckless=1", ...NET },
    { scene: "net 256 players=16", wasm: true, ...NET, keys: `worst_frame_ms ${NET.keys}` },
  ],
  Drawing: [
    {
      scene: "frames 80",
      time: "high.processor_ms",
      keys: "medium.processor_ms low.processor_ms lowest.processor_ms lowest.frames_a_second",
    },
  ],
  "The Maze": [
    {
      scene: "maze 8",
      time: "high.processor_ms",
      keys: "high.ratio medium.ratio low.ratio lowest.ratio lowest.processor_ms",
    },
  ],
  Fluid: [
    { scene: "fluid 256", ...AIR },
    { scene: "fluid 256", wasm: true, ...AIR },
    { scene: "fluid 1024", ...AIR },
  ],
  "The studio": [500, 2000, 3999].map((parts) => ({ scene: `studio ${parts}`, ...STUDIO })),
};
