import { promisify } from 'node:util';
import { All, Controller, Get, Inject, Req, Res, type Type } from '@nestjs/common';
import { json, type Request, type Response } from 'express';
import { z } from 'zod';
import { HttpFailure } from '../http/failures.ts';
import { parse } from './fields.ts';
import { openApiDocument } from './openapi.ts';
import { apiKeyOf, PlainServices } from './plain-services.ts';
import { type Route, type RouteName, ROUTES } from './routes.ts';

// Any content type, since curl sends a form's unless it is told otherwise.
const readBody = promisify(json({ limit: '6mb', type: () => true }));

function controllerFor(name: RouteName): Type {
  const route: Route<RouteName> = ROUTES[name];

  @Controller(name)
  class RouteController {
    @Inject(PlainServices) private readonly services!: PlainServices;

    @All()
    async answer(@Req() request: Request, @Res() response: Response): Promise<void> {
      if (request.method !== 'POST') {
        response.set('Allow', 'POST');
        throw new HttpFailure(405, 'BAD_INPUT', `/${name} takes POST.`);
      }
      // A caller with no key is told so before megabytes are read.
      if (route.writes) apiKeyOf(request);
      await readBody(request, response);
      const answer = await this.services.for(request)[name](parse(route.body, request.body) as never);
      response.set('Cache-Control', 'no-store').json(z.encode(route.answer, answer));
    }
  }
  return RouteController;
}

@Controller('openapi.json')
class OpenApiController {
  @Get()
  document(): object {
    return openApiDocument();
  }
}

export const CONTROLLERS = [OpenApiController, ...(Object.keys(ROUTES) as RouteName[]).map(controllerFor)];
