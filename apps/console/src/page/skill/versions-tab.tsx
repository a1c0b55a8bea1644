import type { SkillDetails } from '@agent-skills/gateway';
import { Markdown } from '../parts/markdown.js';
import { Empty } from '../parts/notice.js';
import { Section } from '../parts/section.js';
import { skillLink } from '../route.js';

export function VersionsTab({ skill }: { skill: SkillDetails }) {
  return (
    <>
      <Section title="Versions on this gateway">
        <div class="row">
          {skill.versions.map((version, index) => (
            <a
              class="button chip"
              href={skillLink(skill.id, { tab: 'versions', version })}
              aria-current={version === skill.version}
            >
              {version} {index === 0 && <span>newest</span>}
            </a>
          ))}
        </div>
      </Section>
      <Section title="Changelog">
        {skill.changelog ? (
          <Markdown text={skill.changelog} />
        ) : (
          <Empty title="No changelog">This skill's package does not come with one.</Empty>
        )}
      </Section>
    </>
  );
}
