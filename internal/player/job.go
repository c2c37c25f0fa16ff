package player

import "instancinglab/internal/lab"

// StartJob starts the experiment's job, if it has one, in place of any under way.
func (p *Player) StartJob(page lab.Page) {
	start := p.settings.experiment.Job
	if start == nil {
		return
	}
	p.EndJob()
	p.reset()
	p.job = start(&lab.Stage{Values: p.settings.values, Model: p.model, Now: p.now}, page)
	p.news |= StateChanged
}

// EndJob cancels the job under way, if there is one.
func (p *Player) EndJob() {
	if p.job != nil {
		p.job.Cancel()
		p.job = nil
		p.request()
	}
}
