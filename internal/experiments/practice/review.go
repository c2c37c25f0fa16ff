package practice

import (
	"instancinglab/internal/experiments/practice/machine"
	"instancinglab/internal/experiments/practice/script"
	"instancinglab/internal/lab"
	"instancinglab/webgl"
)

// reviewed is the last answer and its verdict, which are kept from one build to the next.
type reviewed struct {
	// text is what the verdict is on.
	task, text string
	verdict    *Verdict
	// shown is the last answer to the task that could be run, and before the one that it followed.
	shown, before *script.Program
}

// survives reports whether work on an answer ended without a panic. All such work goes
// through it: a panic is a fault of the Lab's, and must not cost the reader the task.
func survives(work func()) (ended bool) {
	defer func() { _ = recover() }()
	work()
	return true
}

func labFault() *Verdict { return &Verdict{Refused: true, Problem: script.NewProblem(0, "labFault")} }

// review judges a text that is new, and leaves the context as it found it.
func review(stage *lab.Stage, task *task) *reviewed {
	gl, submission := stage.GL, stage.Submission
	if submission == nil || submission.Topic != task.id {
		return &reviewed{}
	}
	kept := lab.Recall[reviewed](stage.Memory)
	if kept.task != task.id {
		*kept = reviewed{}
	}
	if kept.verdict != nil && kept.text == submission.Text {
		return kept
	}
	judged := &reviewed{task: task.id, text: submission.Text, shown: kept.shown}
	renderer := &offscreenRenderer{painter: painter{gl: gl}}
	if !survives(func() {
		verdict, answer := task.judge(submission.Text, renderer)
		if judged.verdict = &verdict; answer != nil {
			judged.shown, judged.before = answer, kept.shown
		}
	}) {
		judged.verdict = labFault()
	}
	renderer.close()
	// Nothing that a lost context said counts. The next build judges again.
	if gl.IsContextLost() {
		return judged
	}
	*kept = *judged
	return kept
}

// replay draws the reviewed answer in one build.
type replay struct {
	reviewed *reviewed
	task     *task
	painter  *painter
	// calls is nil if there is nothing to draw.
	calls  *machine.Machine
	copies int
}

func (r *replay) build() {
	r.calls, r.copies = nil, 0
	if r.reviewed.shown != nil && !survives(func() {
		mine, _ := r.task.run(r.reviewed.shown, 0)
		// It has linked before, but not with what the inspector adds.
		if mine.Build(r.painter.gl, r.painter.link) == nil {
			r.calls, r.copies = mine.Machine, copiesIn(mine.Draws)
		}
	}) {
		r.giveUp()
	}
}

// send makes a part of the answer's calls. If it gives false, the frame has to begin again.
func (r *replay) send(part func(*machine.Machine, *webgl.Context)) bool {
	if r.calls == nil || survives(func() { part(r.calls, r.painter.gl) }) {
		return true
	}
	r.giveUp()
	return false
}

// giveUp goes back to the answer before, and from that to none.
func (r *replay) giveUp() {
	if !r.reviewed.verdict.Refused {
		r.reviewed.verdict = labFault()
	}
	r.reviewed.shown, r.reviewed.before = r.reviewed.before, nil
	r.build()
}
