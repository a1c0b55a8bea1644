import { runExample } from '@agent-skills/doc-examples';
import { fileURLToPath } from 'node:url';

test('a NestJS application gets the runtime, and closes it', async () => {
  const program = `
    import { defineSkill, defineSkillSet } from '@agent-skills/contracts';
    import { Module } from '@nestjs/common';
    import { NestFactory } from '@nestjs/core';
    import { z } from 'zod';
    import { AgentSkillsModule, InjectRuntime } from ${JSON.stringify(new URL('../dist/nestjs/index.js', import.meta.url))};

    const set = (text) => defineSkillSet({ name: 'a', version: '1.0.0', config: z.object({}), create: () => ({
      skills: { say: defineSkill({ id: 'a.say', description: 'Say.', input: z.object({}), output: z.string(), effect: 'read', execute: () => text }) },
      close: () => console.log('closed'),
    }) })({});
    class Speaker { constructor(runtime) { this.runtime = runtime; } }
    InjectRuntime()(Speaker, undefined, 0);
    class Feature {}
    Module({ providers: [Speaker, { provide: 'text', useValue: 'configured' }], exports: ['text'] })(Feature);

    for (const skills of [
      AgentSkillsModule.forRoot({ skills: [set('fixed')] }),
      AgentSkillsModule.forRootAsync({ imports: [Feature], inject: ['text'], useFactory: async (text) => ({ skills: [set(text)] }) }),
    ]) {
      class App {}
      Module({ imports: [skills, Feature] })(App);
      const app = await NestFactory.createApplicationContext(App, { logger: ['error'] });
      console.log((await app.get(Speaker).runtime.execute('a.say', {})).data);
      await app.close();
    }`;
  expect(
    await runExample(program, {
      modules: fileURLToPath(new URL('../node_modules', import.meta.url)),
    }),
  ).toBe('fixed\nclosed\nconfigured\nclosed\n');
});
