import type { JSX } from "preact";
import { Page } from "../../lib/ui/Page.tsx";
import "./guide.css";

interface Job {
  title: string;
  text: string;
  /** Where it is done: on a page of the app, or in a terminal. */
  link?: { hash: string; label: string };
  command?: string;
}

interface GuideProps {
  title: string;
  lead: string;
  jobs: Job[];
  /** The page of the manual that says more. */
  manual: string;
}

/** Shows one kind of user where each of their jobs is done. */
export function Guide({ title, lead, jobs, manual }: GuideProps): JSX.Element {
  return (
    <Page title={title} class="guide">
      <h1>{title}</h1>
      <p>{lead}</p>
      <div class="guide-jobs">
        {jobs.map((job) => (
          <section class="card" key={job.title}>
            <h2>{job.title}</h2>
            <p>{job.text}</p>
            {job.link && (
              <a class="button primary" href={job.link.hash}>
                {job.link.label}
              </a>
            )}
            {job.command && <code>{job.command}</code>}
          </section>
        ))}
      </div>
      <p class="faint">
        Commands are typed in a terminal, on a computer that has Snakeyard. In its folder,{" "}
        <code>npm link</code> installs them, and <code>{manual}</code> says more.
      </p>
    </Page>
  );
}
