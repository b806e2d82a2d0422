import * as asn1 from 'asn1js';

const CONTEXT_CLASS = 3;

export const sequence = (...value: asn1.AsnType[]): asn1.Sequence => new asn1.Sequence({ value });
export const octets = (valueHex: Uint8Array): asn1.OctetString => new asn1.OctetString({ valueHex });
export const tagged = (tagNumber: number, valueHex: Uint8Array): asn1.Primitive =>
  new asn1.Primitive({ idBlock: { tagClass: CONTEXT_CLASS, tagNumber }, valueHex });
export const der = (value: asn1.AsnType): Uint8Array => new Uint8Array(value.toBER());

/** Undefined unless the bytes are exactly one value in DER. Each reader below passes that on. */
export function parse(bytes: Uint8Array): asn1.AsnType | undefined {
  const { offset, result } = asn1.fromDER(bytes, { parseEmbedded: false });
  return offset === -1 ? undefined : result;
}

export const itemsOf = (value: unknown): asn1.AsnType[] =>
  value instanceof asn1.Sequence ? value.valueBlock.value : [];

export const octetsOf = (value: unknown): Uint8Array | undefined =>
  value instanceof asn1.OctetString ? value.valueBlock.valueHexView : undefined;

export const bitsOf = (value: unknown): Uint8Array | undefined =>
  value instanceof asn1.BitString && !value.valueBlock.unusedBits ? value.valueBlock.valueHexView : undefined;

export const integerOf = (value: unknown): bigint | undefined =>
  value instanceof asn1.Integer && !(value instanceof asn1.Enumerated) ? value.toBigInt() : undefined;

export const hasTag = (value: asn1.AsnType | undefined, tagNumber: number): boolean =>
  value?.idBlock.tagClass === CONTEXT_CLASS && value.idBlock.tagNumber === tagNumber;

export const taggedOf = (value: asn1.AsnType | undefined, tagNumber: number): Uint8Array | undefined =>
  value instanceof asn1.Primitive && hasTag(value, tagNumber) ? value.valueBlock.valueHexView : undefined;
