// The program that `Thumbnailer` starts. It answers each cover that it is sent, and ends when the API does.
import { makeThumbnail } from './thumbnail.ts';
import type { Answer, Job } from './thumbnailer.ts';

process.on('message', ({ cover, mediaType }: Job) => {
  void makeThumbnail(cover, mediaType)
    .then(
      (thumbnail): Answer => ({ thumbnail }),
      (error: unknown): Answer => ({ failure: error instanceof Error ? error.message : String(error) }),
    )
    .then((answer) => process.send?.(answer));
});
