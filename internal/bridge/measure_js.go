package bridge

import (
	"syscall/js"

	"instancinglab/internal/measure"
	"instancinglab/internal/player"
	"instancinglab/webgl"
)

func init() {
	methods["measure"] = func(p *player.Player, args []js.Value) any {
		p.Measure(measureHost{args[0], args[1]})
		return nil
	}
	methods["cancelMeasure"] = action((*player.Player).CancelMeasure)
}

// measureHost is a Measurement and a LoopControl of web/measure.
type measureHost struct{ page, loop js.Value }

func (h measureHost) Hidden() bool { return h.page.Get("hidden").Bool() }

func (h measureHost) Progress(progress measure.Progress) { h.page.Call("onProgress", toJS(progress)) }

func (h measureHost) Done(result *measure.Result) { h.page.Call("onDone", toJS(result)) }

func (h measureHost) Begin() { h.loop.Call("begin") }

func (h measureHost) Keep(first int, matrices []byte) {
	js.CopyBytesToJS(h.loop.Call("room", first, len(matrices)), matrices)
}

func (h measureHost) Draw(rocks, indices int, indexType webgl.Enum, offset int) (draws int) {
	return h.loop.Call("draw", rocks, indices, int(indexType), offset).Int()
}
