import { Command, type ParseOptionsResult } from "commander";

/** A command that also takes `-W=11` and `-sv=false`, as the official runner does. */
export class OfficialCommand extends Command {
  override parseOptions(args: string[]): ParseOptionsResult {
    return super.parseOptions(args.flatMap((arg) => this.spellOut(arg)));
  }

  private spellOut(arg: string): string[] {
    const [, switches, letter, value] = /^-([svc]*)([a-zA-Z])=(.*)$/s.exec(arg) ?? [];
    const long = this.options.find(({ short }) => short === `-${letter ?? ""}`)?.long;
    if (long === undefined) return [arg];
    return [...(switches ? [`-${switches}`] : []), `${long}=${value ?? ""}`];
  }
}
