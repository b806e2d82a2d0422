export const derOf = (pem) => Buffer.from(pem.replace(/-----.*-----/g, ''), 'base64');
export const withDer = (pem, der) => pem.replace(/\n[^-]+/, `\n${Buffer.from(der).toString('base64')}\n`);
export const flipped = (bytes, at) => bytes.with(at, bytes.at(at) ^ 1);
export const refused = (message, code = 'BAD_INPUT') => ({ name: 'RainforestError', code, message });
