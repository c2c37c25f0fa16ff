package bridge

import (
	"instancinglab/internal/inspect"
	"instancinglab/internal/model"
	"instancinglab/internal/player"
)

// session is one embed's side of the bridge.
type session struct {
	*player.Player
	// importing is its model while that is being read. The page finishes or
	// abandons every import that it begins.
	importing *model.Import
}

// Methods are what the page can call. Each takes a *session and then the page's
// arguments, and has one result at most. `make types` declares them for
// JavaScript, in web/bridge/go.d.ts.
var Methods = map[string]any{
	"keys":      (*session).Keys,
	"state":     (*session).State,
	"link":      (*session).Link,
	"stats":     (*session).Stats,
	"report":    (*session).Report,
	"code":      (*session).Code,
	"requested": (*session).Requested,
	"finished":  (*session).Finished,

	"set":      (*session).Set,
	"defaults": (*session).SetDefaults,
	"orbit":    (*session).Orbit,
	"drawAll":  (*session).DrawAll,
	"submit":   (*session).Submit,
	"act":      (*session).Act,
	"startJob": (*session).StartJob,
	"endJob":   (*session).EndJob,

	"tick":         (*session).Tick,
	"attach":       (*session).Attach,
	"attachWebGPU": (*session).AttachWebGPU,
	"makeReadable": (*session).MakeReadable,
	"detach":       (*session).Detach,
	"lose":         (*session).Lose,
	"resize":       (*session).Resize,
	"interrupt":    (*session).Interrupt,

	"inspect":           (*session).Inspect,
	"pick":              (*session).Pick,
	"select":            (*session).Select,
	"editProgram":       (*session).EditProgram,
	"trace":             (*session).trace,
	"inspectedCalls":    (*session).inspectedCalls,
	"inspectedDraw":     (*session).inspectedDraw,
	"inspectedPrograms": (*session).inspectedPrograms,

	"modelBegin":   (*session).modelBegin,
	"modelNext":    (*session).modelNext,
	"modelAbandon": (*session).modelAbandon,
	"modelClear":   func(s *session) { s.SetModel(nil) },
}

// A closed inspector answers null.

func (s *session) inspectedCalls() *inspect.Calls {
	if s.Inspector() == nil {
		return nil
	}
	return new(s.Inspector().Calls(s.Spelling()))
}

func (s *session) inspectedDraw() *inspect.Draw {
	if s.Inspector() == nil {
		return nil
	}
	return s.Inspector().Draw().In(s.Spelling())
}

func (s *session) inspectedPrograms() *inspect.Programs {
	if s.Inspector() == nil {
		return nil
	}
	return new(s.Inspector().Programs())
}
