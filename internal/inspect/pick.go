package inspect

import (
	"instancinglab/internal/glstate"
	"instancinglab/internal/render"
	"instancinglab/webgl"
)

// reachPixels is how far from a click, in CSS pixels, a hit still counts. A
// rock can be smaller than a pixel, and a finger is much larger.
const reachPixels = 12

// pick finds what is at a point by drawing the frame into a framebuffer with
// numbers for colours. The first pass numbers the instances of all draws. If
// the draw that was hit has only one, it may hold many rocks, and a second pass
// numbers the vertices.
type pick struct {
	x, y float64

	mode          mode
	width, height int
	target        render.Offscreen
	fence         webgl.Sync
	// The pass is drawn only within reach of a pixel, counted from bottom left.
	column, row, reach int
	// runs are the draws of the pass, and numbered is their instances so far.
	runs     []run
	numbered int
	found    Selection
}

// run is some consecutive draws with the same number of instances.
type run struct{ draws, instances int }

// Pick asks what is at a point, given as shares of the picture's width and
// height from its top left. The answer becomes the selection.
func (i *Inspector) Pick(x, y float64) {
	if i.pick == nil {
		i.pick = &pick{}
	}
	// A pass in flight is still waited for. With no size, the pick then starts again.
	i.pick.x, i.pick.y, i.pick.width = x, y, 0
}

// Waiting reports whether the GPU is still busy with a pass. Like a frame, a
// pass can take seconds, and reading it early would freeze the page.
func (i *Inspector) Waiting() bool {
	return i.pick != nil && i.pick.fence.Object != nil && !i.gl.Signaled(i.pick.fence)
}

// BeforeFrame takes a pick one step further, and reports whether it drew a
// pass. If so, the frame has to wait.
func (i *Inspector) BeforeFrame(frame Frame) bool {
	i.pixelRatio = frame.PixelRatio
	p := i.pick
	if p == nil {
		return false
	}
	if p.width != frame.Width || p.height != frame.Height {
		i.endPick()
		i.pick = &pick{x: p.x, y: p.y}
		i.pick.begin(i.gl, frame)
		i.drawPass(frame)
		return true
	}
	number, hit := p.read(i.gl)
	switch {
	case p.mode == modeVertices:
		p.found.Vertex = number
	case hit:
		var instances int
		if p.found, instances = p.locate(number); instances == 1 {
			p.mode, p.reach = modeVertices, 0
			i.drawPass(frame)
			return true
		}
	}
	i.selection = nil
	if hit {
		i.selection = &p.found
	}
	i.endPick()
	return false
}

func (i *Inspector) endPick() {
	i.pick.target.Delete(i.gl)
	i.gl.Delete(i.pick.fence.Object)
	i.pick = nil
}

func (p *pick) begin(gl *webgl.Context, frame Frame) {
	p.mode, p.width, p.height = modeInstances, frame.Width, frame.Height
	p.column = min(max(int(p.x*float64(p.width)), 0), p.width-1)
	p.row = p.height - 1 - min(max(int(p.y*float64(p.height)), 0), p.height-1)
	p.reach = int(reachPixels * frame.PixelRatio)
	p.target = render.NewOffscreen(gl, "pick", p.width, p.height)
}

func (p *pick) region() (left, bottom, width, height int) {
	left, bottom = max(p.column-p.reach, 0), max(p.row-p.reach, 0)
	return left, bottom, min(p.column+p.reach+1, p.width) - left, min(p.row+p.reach+1, p.height) - bottom
}

func (i *Inspector) drawPass(frame Frame) {
	gl, p := i.gl, i.pick
	p.runs, p.numbered = nil, 0
	i.unrecorded(func() {
		gl.BindFramebuffer(p.target.Framebuffer)
		gl.Enable(webgl.SCISSOR_TEST)
		gl.Scissor(p.region())
		gl.ClearColor(0, 0, 0, 0)
		gl.Clear(webgl.COLOR_BUFFER_BIT | webgl.DEPTH_BUFFER_BIT)
		// The backdrop cannot be picked, but it hides what is behind it.
		gl.ColorMask(false, false, false, false)
		frame.Backdrop()
		gl.ColorMask(true, true, true, true)
		i.phase = Subject
		frame.Subject()
		i.phase = Idle
		gl.Disable(webgl.SCISSOR_TEST)
		gl.BindFramebuffer(webgl.Framebuffer{})
	})
	gl.Delete(p.fence.Object)
	p.fence = gl.FenceSync("pick")
	gl.Flush()
}

// aroundPicked has a draw write its numbers, which blending would spoil.
func (i *Inspector) aroundPicked(program *linked, draw glstate.DrawCall, sent bool) {
	gl, p := i.gl, i.pick
	if !program.marked {
		// It would write its colours. Like the backdrop, it may only hide.
		gl.ColorMask(sent, sent, sent, sent)
	}
	if sent {
		if i.unblended {
			gl.Enable(webgl.BLEND)
		}
		return
	}
	if i.unblended = i.state.Blending; i.unblended {
		gl.Disable(webgl.BLEND)
	}
	program.order(gl, order{mode: p.mode, instance: p.numbered})
	p.numbered += draw.Instances
	if last := len(p.runs) - 1; last >= 0 && p.runs[last].instances == draw.Instances {
		p.runs[last].draws++
	} else {
		p.runs = append(p.runs, run{1, draw.Instances})
	}
}

// read gives the number nearest to the pixel, and moves the pixel there.
func (p *pick) read(gl *webgl.Context) (number int, hit bool) {
	left, bottom, width, height := p.region()
	pixels := make([]uint32, width*height)
	gl.BindFramebuffer(p.target.Framebuffer)
	gl.ReadPixels(left, bottom, width, height, webgl.Bytes(pixels))
	gl.BindFramebuffer(webgl.Framebuffer{})

	fromColumn, fromRow, nearest := p.column, p.row, p.reach*p.reach+1
	for index, pixel := range pixels {
		column, row := left+index%width, bottom+index/width
		across, up := column-fromColumn, row-fromRow
		// The shader adds one, so that 0 is nothing.
		if distance := across*across + up*up; pixel != 0 && distance < nearest {
			number, hit, nearest = int(pixel-1), true, distance
			p.column, p.row = column, row
		}
	}
	return number, hit
}

// locate turns a running number into a draw and an instance of it.
func (p *pick) locate(number int) (found Selection, instances int) {
	for _, run := range p.runs {
		if number < run.draws*run.instances {
			return Selection{Draw: found.Draw + number/run.instances, Instance: number % run.instances}, run.instances
		}
		number -= run.draws * run.instances
		found.Draw += run.draws
	}
	return found, 0
}
