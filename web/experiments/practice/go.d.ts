// Written by `make types`, from the Go that has the meanings. Do not edit.

export interface Problem {
  code: string;
  line: number;
  args: Record<string, string | number>;
}

export interface TaskView {
  task: string;
  names: string[];
  shader: string;
  verdict: Verdict | null;
}

export interface Verdict {
  passed: boolean;
  refused: boolean;
  problem: Problem | null;
  hidden: boolean;
  amount: number;
  inFirstFrame: boolean;
  inSecondFrame: boolean;
  mayBeRight: boolean;
  redeclared: string;
  trials: number;
  draws: number;
  uploaded: number;
}
