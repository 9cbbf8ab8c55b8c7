// The messages between the page and the game: JSON-RPC 2.0 over the WebSocket at `/rpc`.
// docs/protocol.md describes them for scripts. A field marked `?` is left out, and never null.

/** One of the engine's worlds. 0 is the main one, which in the editor is the edited level. */
export type WorldKey = number;
/** An actor of one world. In the edited level it survives undo, redo and reruns of construction. */
export type ActorId = number;
export type Vec3 = [number, number, number];
/** Translation, rotation as a quaternion, and scale. Z is up. What is not finite is sent as 0. */
export type Transform = [...Vec3, number, number, number, number, ...Vec3];
/** A value as a level file spells it, such as `12.5`, `"north"` or `Some((1, 2))`. */
export type ValueText = string;

export type Target = { actor: ActorId } | { object: string } | { archetype: string } | { subsystem: string };

/** Each method with its parameters and its result. */
export interface Methods {
  /** Must be the first request. */
  hello: [{ token: string }, Hello];
  classes: [Record<string, never>, ClassInfo[]];
  content: [Record<string, never>, Content];
  outline: [OutlineQuery, Outline];
  /** What has changed since this connection last asked about this world. */
  scene: [{ world: WorldKey }, SceneChanges];
  /** Of more than 64 targets, the first 64 are described. One that is gone is left out. */
  inspect: [{ world: WorldKey; targets: Target[] }, Details[]];
  /** In the edited level, all or nothing and one undo step. In play, the edits before a failed one stay. */
  edit: [{ world: WorldKey; label: string; edits: Edit[] }, { created: Target[] }];
  /** Level text for the clipboard, with these actors of the edited level and their children. */
  copy: [{ actors: ActorId[] }, string];
  /** How the actors of a play world differ from the edited level. */
  play_changes: [{ world: WorldKey; actors?: ActorId[] }, PlayChange[]];
  control: [Control, null];
  timeline: [TimelineQuery, Timeline];
  /** Times are measured only while some connection keeps asking. */
  profile: [{ world: WorldKey }, Profile];
  /** Runs a console line on a world, and returns what it prints. */
  exec: [{ world: WorldKey; line: string }, string];
  /** The ways to go on with the last word of a console line. */
  complete: [{ world: WorldKey; line: string }, Completion[]];
  variables: [Record<string, never>, Variable[]];
  /** The entries that the log still has from number `from` on, up to 1,000. */
  log: [{ from: number }, LogEntry[]];
}

/** The one notification. It comes when it differs, at most 30 times and at least twice a second. */
export interface Notifications {
  status: Status;
}

export interface RpcError {
  code: number;
  /** For people: the cause and the remedy. */
  message: string;
  data?: {
    /**
     * `unsaved`, `changed_on_disk` and `overwrite` go away if the request is repeated with `force`.
     */
    kind: "unsaved" | "changed_on_disk" | "overwrite" | "read_only" | "gone" | "refused";
    /** For `edit`: the position of the edit that failed. */
    edit?: number;
  };
}

export interface Hello {
  protocol: 1;
  program: string;
  readOnly: boolean;
}

export interface Status {
  worlds: WorldStatus[];
  /** Only with `--editor`. */
  editor?: EditorStatus;
  /** The number of the next entry of the log. */
  logEnd: number;
}

export interface WorldStatus {
  key: WorldKey;
  kind: "game" | "editor" | "play";
  frame: number;
  seconds: number;
  paused: boolean;
  actors: number;
  /** Changes whenever anything in the world may have. Ask again only then. */
  revision: number;
}

export interface EditorStatus {
  /** From the content folder. A new level has none. */
  path?: string;
  unsaved: boolean;
  changedOnDisk: boolean;
  /** An earlier run has left unsaved work, to `restore` or `discard`. */
  hasAutosave: boolean;
  /** The labels of the steps, the next to be taken first. */
  undo: string[];
  redo: string[];
}

export interface ClassInfo {
  name: string;
  kind: "actor" | "component" | "object" | "subsystem";
  docs: string;
  /** The properties that a spawn must give, each with a value to start from. */
  required: PropertyInfo[];
}

export interface Content {
  /** The level files of the content folder. Any of them can be opened, placed or imported. */
  files: ContentFile[];
  /** Those of the main world's map, imported ones included. */
  archetypes: { name: string; class: string; kind: "actor" | "object"; required: PropertyInfo[] }[];
  objects: { name: string; class: string }[];
}

export interface ContentFile {
  path: string;
  actors: number;
  imports: string[];
  prefabs: string[];
  /** The levels that its streaming volumes name. */
  streams: string[];
  /** Why it cannot be read. */
  error?: string;
}

/** Names a row of the outline. An actor's is `actor:` and its id. */
export type RowKey = string;

export interface OutlineQuery {
  world: WorldKey;
  /**
   * Words that all have to match a name, class or tag, or with `class:` or `tag:` just that. The
   * result of a search is a flat list of actors.
   */
  search?: string;
  /** Levels and folders start open and actors closed. These rows are the other way round. */
  toggled?: RowKey[];
  /** Opens the rows above this actor, and moves `offset` so that it is among the rows. */
  reveal?: ActorId;
  offset: number;
  /** At most 1,000. */
  limit: number;
}

export interface Outline {
  total: number;
  offset: number;
  rows: OutlineRow[];
  /** The query's, as `reveal` has changed it. */
  toggled: RowKey[];
}

export interface OutlineRow {
  key: RowKey;
  kind: "level" | "folder" | "actor";
  depth: number;
  name: string;
  children: number;
  open: boolean;
  /** For a folder: its whole path. */
  folder?: string;
  actor?: ActorSummary;
}

export interface ActorSummary {
  id: ActorId;
  /** Its archetype, if it has one, or else its class. */
  class: string;
  tags: string[];
  /** Set for the root of an instance. */
  prefab?: string;
  /** A member can only be overridden. What a hook has made cannot be edited at all. */
  role: "placed" | "member" | "constructed";
}

export interface SceneChanges {
  /** Forget all that is known of this world first. */
  reset: boolean;
  /** The world has been gone through only in part, so ask again at once. */
  more: boolean;
  /** Lists of shapes that this connection has not had yet. Actors share them by number. */
  drawings: { id: number; shapes: Shape[] }[];
  /** The actors that are new, or differ in more than their transform. */
  actors: SceneActor[];
  /** For each actor that has only moved, its id and then the ten numbers of its transform. */
  moved: number[];
  removed: ActorId[];
}

export interface SceneActor {
  id: ActorId;
  name: string;
  class: string;
  /** In world space. */
  transform: Transform;
  parent?: ActorId;
  /** What a click selects and a handle moves in its place: the actor whose hook has made it. */
  maker?: ActorId;
  /** Without one, it gets a marker in the colour of its class. */
  drawing?: number;
}

/** In the actor's space. `color` is `0xRRGGBB`. A shape that is not `solid` is an outline. */
export type Shape = { color: number } & (
  | { kind: "box"; center: Vec3; halfSize: Vec3; solid: boolean }
  | { kind: "sphere"; center: Vec3; radius: number; solid: boolean }
  | { kind: "line" | "arrow"; from: Vec3; to: Vec3 }
  | { kind: "label"; at: Vec3; text: string }
);

export interface Details {
  target: Target;
  name: string;
  class: string;
  archetype?: string;
  /** Why it cannot be changed, if it cannot. */
  locked?: string;
  actor?: ActorDetails;
  /** Itself first, and then its components. */
  parts: PartDetails[];
}

export interface ActorDetails extends ActorSummary {
  transform: Transform;
  /** The same as `transform` without a parent. */
  relative: Transform;
  parent?: ActorLink;
  destroyWithParent: boolean;
  owner?: ActorLink;
  instigator?: ActorLink;
  /** The root of the instance that it is a member of. */
  instance?: ActorLink;
  folder: string;
  /** The seconds that are left, `"unlimited"`, or nothing if it has that of its class. */
  lifeSpan?: number | "unlimited";
  /** The living actors that its properties refer to, up to 1,000 for each property. */
  references: ActorId[];
}

export interface ActorLink {
  id: ActorId;
  name: string;
}

export interface PartDetails {
  /** The component's name. */
  component?: string;
  class: string;
  docs: string;
  /** It is an added component that can be removed here. */
  removable: boolean;
  properties: PropertyInfo[];
}

export interface PropertyInfo {
  /** As in `range` or `health.max`. */
  path: string;
  name: string;
  type: string;
  docs: string;
  category?: string;
  range?: [number, number];
  readOnly: boolean;
  /** The level gives it a value of its own, which `reset` takes away. */
  overridden: boolean;
  value: Value;
}

/**
 * A value with what a form for it needs. A `template` is a valid value to start from, and is missing
 * if none could be worked out. The *children* of a value are its `fields` or `items`, the `some` of
 * an option, or the key and the value of each of its `entries` in turn.
 */
export type Value =
  | { kind: "bool"; text: ValueText }
  | { kind: "int"; text: ValueText; min: string; max: string }
  | { kind: "float"; text: ValueText }
  /** `value` has no quotes or escapes. */
  | { kind: "string" | "char"; value: string }
  /** Two to four numbers. */
  | { kind: "vector"; items: Value[] }
  /** A quaternion. It is set whole, as `(x, y, z, w)`. */
  | { kind: "rotation"; value: [number, number, number, number] }
  /** `template` is what goes into the `Some(..)`. */
  | { kind: "option"; some?: Value; template?: ValueText }
  | { kind: "enum"; variant: string; variants: Variant[]; fields: Field[] }
  /** A tuple's fields are named by their positions. */
  | { kind: "struct"; fields: Field[] }
  /** `items` and `entries` have the first 200 of `length`, or fewer in a very large value. */
  | { kind: "list"; length: number; items: Value[]; template?: ValueText }
  | { kind: "map"; length: number; entries: [Value, Value][]; template?: [ValueText, ValueText] }
  /** It is set to the target's name in quotes, or to `"#null"`. `class` is the one that it demands. */
  | { kind: "actor"; class?: string; target?: ActorLink; dead: boolean }
  | { kind: "object"; class?: string; target?: string; dead: boolean }
  | { kind: "class"; target?: string }
  /**
   * Serde does not tell its form. `fields` show what it holds, and only `text` can be edited. For a
   * value that is too large or cannot be written, `text` is a `//` comment that says so.
   */
  | { kind: "opaque"; text: ValueText; fields: Field[] };

export interface Field {
  name: string;
  value: Value;
}

export interface Variant {
  name: string;
  template?: ValueText;
}

/** A place in a property: `at` has the position among the children at each level down. */
export interface Place {
  target: Target;
  path: string;
  at: number[];
}

/** Those from `reset` on are only for the edited level. */
export type Edit =
  | ({ op: "set"; text: ValueText } & Place)
  /** Removes `remove` children of a list or map from `index` on, and inserts others there. */
  | ({ op: "splice"; index: number; remove: number; insert: ValueText[] } & Place)
  | { op: "move"; actor: ActorId; transform: Transform; relative?: boolean }
  | { op: "spawn"; class: string; transform: Transform; name?: string; values?: Record<string, ValueText> }
  | { op: "place"; prefab: string; transform: Transform; name?: string }
  | { op: "duplicate" | "destroy"; actor: ActorId }
  /** Without a `parent` it detaches. The actor stays where it is in the world. */
  | { op: "attach"; actor: ActorId; parent?: ActorId; destroyWithParent?: boolean }
  | { op: "tag"; actor: ActorId; tag: string; on: boolean }
  | { op: "owner"; actor: ActorId; to?: ActorId }
  | { op: "reset"; target: Target; path: string }
  | { op: "instigator"; actor: ActorId; to?: ActorId }
  | { op: "rename"; actor: ActorId; name: string }
  | { op: "folder"; actor: ActorId; folder: string }
  | { op: "life_span"; actor: ActorId; seconds?: number | "unlimited" }
  | { op: "add_component"; target: Target; name: string; class: string }
  | { op: "remove_component"; target: Target; name: string }
  | { op: "add_object" | "add_archetype"; name: string; class: string }
  | { op: "remove"; target: Target }
  | { op: "import"; path: string }
  | { op: "make_prefab"; actors: ActorId[]; path: string }
  | { op: "revert"; actor: ActorId }
  | { op: "apply"; actor: ActorId; path?: string }
  | { op: "convert" }
  /** Adds what `copy` has given, under free names. */
  | { op: "paste"; text: string }
  /** Takes changes of a play world into the level. */
  | { op: "keep"; world: WorldKey; changes: { actor: ActorId; path: string }[] };

export interface PlayChange {
  /** In the play world. */
  actor: ActorId;
  name: string;
  /** A property's path, or `#transform`, `#spawned` or `#destroyed`. For the last, `actor` is in the level. */
  path: string;
  before: ValueText;
  after: ValueText;
}

/** Only `pause`, `resume` and `step` work without `--editor`, and then act on every world. */
export type Control =
  | { action: "undo" | "redo"; steps?: number }
  | { action: "new" | "restore"; force?: boolean }
  | { action: "open"; path: string; force?: boolean }
  | { action: "save"; path?: string; force?: boolean }
  | { action: "play"; standalone?: boolean }
  | { action: "discard" | "pause" | "resume" | "step" | "stop" };

export interface TimelineQuery {
  world: WorldKey;
  /** The name of the one actor to list, which may be gone. Only then are ticks recorded too. */
  actor?: string;
  /** Only what has a number below this. Without it, the newest. */
  before?: number;
  /** At most 1,000. */
  limit: number;
}

/** Hooks are recorded while a page is connected. Both lists are oldest first. */
export interface Timeline {
  hooks: HookEntry[];
  /** Older hooks are kept too. */
  more: boolean;
  /** The world's latest faults, whatever the query. */
  faults: FaultEntry[];
}

export interface HookEntry {
  number: number;
  frame: number;
  /** How many hooks it ran inside. */
  depth: number;
  hook: string;
  actor?: string;
  component?: string;
  class?: string;
  /** Why play ended, for `end_play`. */
  reason?: string;
  micros: number;
}

export interface FaultEntry {
  frame: number;
  message: string;
  actor?: string;
  /** Set while that actor is alive. */
  id?: ActorId;
}

export interface Profile {
  /** The work of the engine's latest frames in milliseconds, oldest first. */
  frames: number[];
  classes: { name: string; count: number; bytes: number; tickMicros: number }[];
}

export interface Completion {
  /** Takes the place of the last word. */
  text: string;
  help: string;
}

export interface Variable {
  name: string;
  value: string;
  source: string;
  help: string;
}

export interface LogEntry {
  number: number;
  level: "error" | "warn" | "info" | "debug";
  text: string;
}
