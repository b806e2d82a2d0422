import { Args, type ArgsOptions } from '@nestjs/graphql';

/**
 * Use it in place of Nest's `@Args`, which reads the compiler's list of parameter types even when it is
 * given the type. esbuild emits no such list.
 */
export function Argument(options: ArgsOptions & Required<Pick<ArgsOptions, 'type'>>): ParameterDecorator {
  return (target, method = '', index) => {
    Reflect.defineMetadata('design:paramtypes', [], target, method);
    Args(options)(target, method, index);
  };
}
