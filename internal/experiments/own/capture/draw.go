package capture

import (
	"cmp"
	"math"
	"strconv"
	"strings"

	"instancinglab/internal/diagnose"
	"instancinglab/internal/glstate"
	"instancinglab/webgl"
)

const (
	// bgra is a size that OpenGL allows, for four components in another order.
	bgra = 0x80E1
	// mostStride is above any driver's.
	mostStride = 1 << 20
)

func (r *reader) draw(o *object) *diagnose.Draw {
	draw := &diagnose.Draw{
		Call: o.word("call"), At: o.word("at"), Unrecorded: o.text("unrecorded"),
		Program: choose(o, "program", r.programs), Indices: choose(o, "indices", r.buffers),
		Width: o.number("width"), Height: o.number("height"),
		IsOffScreen: o.number("framebuffer") != 0, Culls: o.isTrue("cull"), Blends: o.isTrue("blend"), Discards: o.isTrue("discard"),
	}
	o.require(draw.Unrecorded == "" || draw.Unrecorded == "indirect" || draw.Unrecorded == "multi", "unrecorded")
	draw.DrawCall = glstate.DrawCall{
		Mode: webgl.Enum(o.number("mode")), First: o.offset("first"), Count: o.number("count"), IndexType: webgl.Enum(o.number("indexType")),
		Instanced: strings.Contains(draw.Call, "Instanced"), Instances: o.number("instances"), BaseVertex: o.number("baseVertex"),
	}
	if o.has("restartIndex") {
		draw.RestartIndex = new(o.number("restartIndex"))
	}
	if draw.IndexType != 0 && glstate.CheckIndexType(draw.IndexType) != nil || draw.IndexType == 0 && draw.First > math.MaxInt32 {
		draw.Unrecorded = cmp.Or(draw.Unrecorded, "oddCall")
	}
	if array := o.number("array"); array != 0 {
		draw.Array = cmp.Or(o.word("arrayName"), "vertexArray"+strconv.Itoa(array))
	}
	draw.Traced = o.whole("traced", 0, max(draw.Instances, 0)*min(draw.Corners(), 1))

	baseInstance, next := o.whole("baseInstance", 0, math.MaxUint32), 0
	draw.Attributes = objects(o, "locations", glstate.Locations, func(each *object) diagnose.Attribute {
		attribute := r.attribute(each, each.whole("location", next, glstate.Locations-1))
		attribute.BaseInstance, next = baseInstance, attribute.Location+1
		if attribute.Buffer != nil && attribute.Bytes() == 0 {
			draw.Unrecorded = cmp.Or(draw.Unrecorded, "oddInput")
		}
		return attribute
	})
	return draw
}

func (r *reader) attribute(o *object, location int) diagnose.Attribute {
	attribute := diagnose.Attribute{
		Location: location, HasConstant: o.isTrue("constant"), Binding: -1,
		PointerAt: o.word("pointerAt"), DivisorAt: o.word("divisorAt"), EnableAt: o.word("enableAt"),
	}
	attribute.Enabled, attribute.Divisor = o.isTrue("enabled"), int(uint32(o.number("divisor")))
	format := glstate.Format{
		Size: o.number("size"), Type: webgl.Enum(o.number("type")), Normalized: o.isTrue("normalized"), Integer: o.isTrue("integer"),
		Stride: o.whole("stride", math.MinInt32, mostStride), Offset: o.offset("offset"),
	}
	if format.Size == bgra {
		format.Size = 4
	}
	buffer := choose(o, "buffer", r.buffers)
	// Chromium repeats the arguments of a pointer call that it refused, although the location has no pointer.
	isRefused := r.IsWebGL && new(glstate.VertexArray).VertexAttribPointer(location, format, buffer) != nil
	if buffer == nil || isRefused || format.Size < 1 || format.Size > 4 || format.Stride < 0 {
		return attribute
	}
	attribute.Buffer, attribute.Format = buffer, format
	if o.has("binding") {
		binding, relative, step := o.whole("binding", 0, mostInputs), o.whole("relativeOffset", 0, mostStride), o.whole("bindingStride", 0, mostStride)
		if binding != location || relative != 0 || step != format.Step() {
			attribute.Binding, attribute.RelativeOffset, attribute.Stride, attribute.Stays = binding, relative, step, step == 0
		}
	}
	return attribute
}
