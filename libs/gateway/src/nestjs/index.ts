import { createRuntime, isRuntime, type Runtime, type RuntimeOptions } from '@agent-skills/runtime';
import {
  Inject,
  type DynamicModule,
  type FactoryProvider,
  type ModuleMetadata,
} from '@nestjs/common';
import type { Awaitable } from '../awaitable.js';

/** The injection token of the runtime. */
export const SKILL_RUNTIME = Symbol.for('agent-skills.nestjs.runtime');

/** For a constructor parameter of the type `Runtime`. */
export const InjectRuntime = (): PropertyDecorator & ParameterDecorator => Inject(SKILL_RUNTIME);

export interface AsyncOptions
  extends Pick<ModuleMetadata, 'imports'>, Pick<FactoryProvider, 'inject'> {
  readonly useFactory: (...injected: never[]) => Awaitable<Runtime | RuntimeOptions>;
}

/**
 * Offers one runtime to every module of an application, and closes it when the application stops.
 */
export class AgentSkillsModule {
  static forRoot(source: Runtime | RuntimeOptions): DynamicModule {
    return this.forRootAsync({ useFactory: () => source });
  }

  static forRootAsync({ imports, inject, useFactory }: AsyncOptions): DynamicModule {
    const create = async (...injected: never[]) => {
      const source = await useFactory(...injected);
      return isRuntime(source) ? source : createRuntime(source);
    };
    return {
      module: AgentSkillsModule,
      global: true,
      imports,
      providers: [{ provide: SKILL_RUNTIME, inject, useFactory: create }],
      exports: [SKILL_RUNTIME],
    };
  }

  constructor(private readonly runtime: Runtime) {}

  // The last hook: by then the application's own servers have stopped taking requests.
  onApplicationShutdown(): Promise<void> {
    return this.runtime.close();
  }
}

InjectRuntime()(AgentSkillsModule, undefined, 0);
