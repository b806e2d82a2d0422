// Which files a file is hidden among. docs/specifications/device-catalogue.md gives the rules and their reasons.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { fields } from '@rainforest/protocol/bytes';
import { searchWords } from '@rainforest/protocol/search-words';
import { bodySize } from '@rainforest/protocol/stored';
import { spelling } from './facets.ts';
import type { FileRecord } from './record.ts';

const MIB = 2 ** 20;
/** By the largest size in MiB that a class holds: how many of its files make a crowd. */
const CLASSES = new Map([
  [1, 1024],
  [4, 1024],
  [16, 256],
  [64, 64],
]);
const MAX_ROWS = 4096;
const HASH_SIZE = 16;
/** What tools and librarians write for nobody in particular, folded. */
const NOBODY =
  /^(?:|n a|anon|anonym(?:e|o|ous)?|various(?: authors)?|(?:author )?unknown(?: author)?|unbekannt|inconnue?|desconocido|sconosciuto|desconhecido|onbekend|неизвестныи|неизвестно|未知|不明)$/;

export interface Crowd {
  name: string;
  /** Of its blobs in order, so that both sides know that they mean the same rows. */
  hash: string;
  blobs: string[];
  /** Of its longest encrypted body. */
  rowSize: number;
  /** Row by row: whether anyone may read it. */
  free: boolean[];
}

type Member = Pick<FileRecord, 'id' | 'size' | 'blob' | 'crowdAuthor' | 'freeKey'>;

const classOf = (size: number): number | undefined =>
  [...CLASSES.keys()].find((limit) => size <= limit * MIB);

/** The crowds of one state of the catalogue. Each class is divided when it is first needed. */
export class Crowds {
  private readonly libraryId: string;
  private readonly files: Member[];
  private readonly classes = new Map<number, Map<string, Member[]>>();
  private readonly crowds = new Map<string, Crowd>();
  /** By what is hashed, since an author has many files. */
  private readonly tags = new Map<string, number>();

  constructor(libraryId: string, files: Member[]) {
    this.libraryId = libraryId;
    this.files = files;
  }

  crowd(name: string): Crowd | undefined {
    const members = this.divided(parseInt(name)).get(name);
    if (!members) return undefined;
    let crowd = this.crowds.get(name);
    if (!crowd) {
      const blobs = members.map(({ blob }) => blob);
      const digest = sha256(fields('rainforest-crowd-v1', this.libraryId, name, blobs.join('')));
      const rowSize = bodySize(Math.max(...members.map(({ size }) => size)));
      crowd = {
        name,
        hash: bytesToHex(digest.subarray(0, HASH_SIZE)),
        blobs,
        rowSize,
        free: members.map(({ freeKey }) => Boolean(freeKey)),
      };
      this.crowds.set(name, crowd);
    }
    return crowd;
  }

  /** Undefined for a file that is too large to hide. */
  crowdOf({ id, size }: Pick<Member, 'id' | 'size'>): (Crowd & { row: number }) | undefined {
    for (const [name, members] of this.divided(classOf(size) ?? 0)) {
      const row = members.findIndex((member) => member.id === id);
      const crowd = row >= 0 && this.crowd(name);
      if (crowd) return { ...crowd, row };
    }
    return undefined;
  }

  private divided(sizeClass: number): Map<string, Member[]> {
    const target = CLASSES.get(sizeClass);
    const crowds = this.classes.get(sizeClass) ?? new Map<string, Member[]>();
    if (!target || this.classes.has(sizeClass)) return crowds;
    const files = this.files.filter(({ size }) => classOf(size) === sizeClass);
    let bits = 0;
    while (target * 2 ** bits < files.length) bits++;
    const groups = Array.from({ length: 2 ** bits }, (): Member[] => []);
    for (const file of files) groups[bits && this.tagOf(file) >>> (32 - bits)]?.push(file);
    groups.forEach((group, prefix) => {
      group.sort((a, b) => (a.id < b.id ? -1 : 1));
      const parts = Math.ceil(group.length / MAX_ROWS);
      const startOf = (part: number): number => Math.floor((part * group.length) / parts);
      for (let part = 0; part < parts; part++)
        crowds.set(`${sizeClass}.${bits}.${prefix}.${part}`, group.slice(startOf(part), startOf(part + 1)));
    });
    this.classes.set(sizeClass, crowds);
    return crowds;
  }

  /** The first 32 bits of the tag. */
  private tagOf({ id, crowdAuthor }: Member): number {
    let tag = this.tags.get(crowdAuthor);
    if (tag !== undefined) return tag;
    const isReal = !NOBODY.test(searchWords(crowdAuthor).join(' '));
    const subject = isReal ? ['author', spelling(crowdAuthor)] : ['file', id];
    tag = new DataView(
      sha256(fields('rainforest-crowd-tag-v1', this.libraryId, ...subject)).buffer,
    ).getUint32(0);
    if (isReal) this.tags.set(crowdAuthor, tag);
    return tag;
  }
}
