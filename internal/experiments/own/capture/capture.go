// Package capture reads the file that the recorders of web/capture write. docs/capture-format.md describes it.
package capture

import (
	"cmp"
	"math"
	"strconv"

	"instancinglab/internal/diagnose"
	"instancinglab/internal/glstate"
	"instancinglab/internal/model"
	"instancinglab/webgl"
)

const (
	format  = "instancing-lab-capture"
	version = 1

	mostDraws     = 100_000
	mostInstances = 1_000_000
	// The recorders keep fewer errors, builds and uploads than these.
	mostErrors, mostUploads = 100, 10_000
)

// Capture is a file that has been read.
type Capture struct {
	diagnose.Frame
	Renderer string
	// Number counts the program's frames from 1.
	Number int
	// IsEarlier is set if a page drew nothing when it was asked, and one of its first frames was saved instead.
	IsEarlier bool
	// NeedsInclude is set if some draws are seen only in files that include the header.
	NeedsInclude bool
	// Order has the state of each of the frame's draws.
	Order []*diagnose.Draw
	// Bytes is about how much it holds.
	Bytes int
}

type reader struct {
	Capture
	buffers  []*glstate.Buffer
	programs []*diagnose.Program
	// labels are by a buffer's number, and owners are the numbers by label.
	labels map[int]string
	owners map[string]int
}

// Read checks all that later code relies on, so a capture that it gives is safe to use.
func Read(document model.JSON) (capture *Capture, refusal *Refusal) {
	defer func() {
		if cause := recover(); cause != nil {
			refused, is := cause.(Refusal)
			if !is {
				panic(cause)
			}
			capture, refusal = nil, &refused
		}
	}()
	if document == nil || document.Member("format") != format {
		return nil, &Refusal{Code: "foreign"}
	}
	root := &object{json: document}
	if found := root.whole("version", 1, math.MaxInt32); found > version {
		return nil, &Refusal{"later", strconv.Itoa(found)}
	}
	if _, draws := root.list("order", math.MaxInt); draws > mostDraws {
		return nil, &Refusal{"draws", strconv.Itoa(draws)}
	}
	r := &reader{labels: map[int]string{}, owners: map[string]int{}}
	r.read(root)
	return &r.Capture, nil
}

func (r *reader) read(root *object) {
	api := root.text("api")
	root.require(api == "opengl" || api == "webgl", "api")
	root.require(root.has("order"), "order")
	r.IsWebGL, r.Renderer, r.Number = api == "webgl", root.word("renderer"), root.number("frame")
	r.IsEarlier, r.NeedsInclude, r.LacksDraws = root.isTrue("isEarlier"), root.isTrue("needsInclude"), root.isTrue("lacksDraws")

	r.FilledAt = map[string]string{}
	r.buffers = objects(root, "buffers", math.MaxInt, r.buffer)
	r.Filled = objects(root, "filled", mostUploads, r.buffer)
	r.programs = objects(root, "programs", math.MaxInt, r.program)
	r.readOrder(root, objects(root, "draws", mostDraws, r.draw))

	r.Builds = objects(root, "builds", mostErrors, func(o *object) diagnose.Build {
		return diagnose.Build{Stage: stageOf(o.number("stage")), Log: o.text("log"), Source: o.text("source"), At: o.word("at")}
	})
	r.Errors = objects(root, "errors", mostErrors, readError)
	r.Errors = append(r.Errors, objects(root, "drawErrors", mostErrors, func(o *object) diagnose.Error {
		refused := readError(o)
		// It may be of a draw that came too late to be recorded.
		if number := o.whole("draw", -1, math.MaxInt32); number >= 0 && number < len(r.Order) && r.Order[number].Call == refused.Call {
			refused.Draw = r.Order[number]
		}
		return refused
	})...)
	r.Uploads = objects(root, "uploads", mostUploads, func(o *object) diagnose.Upload {
		return diagnose.Upload{
			Frame: o.whole("frame", 0, math.MaxInt32), Bytes: o.offset("bytes"), Digest: o.number("digest"),
			Buffer: r.labels[o.number("buffer")], At: o.word("at"),
		}
	})
}

func readError(o *object) diagnose.Error {
	return diagnose.Error{Code: webgl.Enum(o.number("code")), Call: o.word("call"), At: o.word("at"), BeforeStart: o.isTrue("beforeStart")}
}

func (r *reader) buffer(o *object) *glstate.Buffer {
	id := o.number("id")
	if r.labels[id] == "" {
		label := cmp.Or(o.word("name"), "buffer"+strconv.Itoa(id))
		// A class gives all its buffers one name.
		if _, isTaken := r.owners[label]; isTaken {
			label += " /* " + strconv.Itoa(id) + " */"
		}
		r.labels[id], r.owners[label] = label, id
	}
	buffer := &glstate.Buffer{Label: r.labels[id], Size: o.offset("bytes"), Data: o.bytes("data")}
	o.require(buffer.Data == nil || len(buffer.Data) == buffer.Size, "data")
	r.FilledAt[buffer.Label] = cmp.Or(r.FilledAt[buffer.Label], o.word("at"))
	r.Bytes += len(buffer.Data)
	return buffer
}

// readOrder gives each draw its share of the uniforms and the positions.
func (r *reader) readOrder(root *object, states []*diagnose.Draw) {
	order, draws := root.list("order", mostDraws)
	traced := 0
	for number := range draws {
		place, is := order.Element(number).(float64)
		root.require(is && place >= 0 && place < float64(len(states)), "order")
		r.Order = append(r.Order, states[int(place)])
		traced += states[int(place)].Traced
	}
	if traced > mostInstances {
		panic(Refusal{"instances", strconv.Itoa(traced)})
	}

	seen, blobs := root.text("seen"), map[string][]byte{"uniforms": root.bytes("uniforms"), "positions": root.bytes("positions")}
	r.Bytes += len(blobs["uniforms"]) + len(blobs["positions"])
	take := func(name string, length int) (taken []byte) {
		root.require(length <= len(blobs[name]), name)
		taken, blobs[name] = blobs[name][:length], blobs[name][length:]
		return taken
	}
	for number, draw := range r.Order {
		repeat := diagnose.Repeat{Number: number, Seen: diagnose.NotAsked}
		if number < len(seen) && (seen[number] == '0' || seen[number] == '1') {
			repeat.Seen = diagnose.Seen(seen[number])
		}
		repeat.Uniforms = take("uniforms", uniformBytes(draw.Program))
		repeat.Positions = take("positions", draw.Traced*draw.Corners()*diagnose.PositionBytes)
		if draw.Repeats = append(draw.Repeats, repeat); len(draw.Repeats) == 1 {
			r.Draws = append(r.Draws, draw)
		}
	}
}
