package inspect

import (
	"strings"

	"instancinglab/internal/glstate"
	"instancinglab/internal/listing"
	"instancinglab/webgl"
)

// Only the start of a frame is recorded, so that recording hardly adds to the frame's time.
const mostCommandDraws, mostCommands = 32, 400

// Command is one call of a frame's subject.
type Command struct {
	Name, Line string
	// A draw runs the vertex shader for Vertices vertices in all, over its Instances. Both are 0
	// for a draw that GL refuses.
	IsDraw, IsRefused   bool
	Vertices, Instances int
}

// Commands are what a frame's subject sent to the GPU.
type Commands struct {
	// First are its first calls. The rest are only counted.
	First []Command
	// Draws and Vertices are those of the whole frame.
	Draws, Vertices int
}

// commandLog records the start of a frame's subject.
type commandLog struct {
	calls    []listing.Call
	commands []Command
	draws    int
	// refused counts the vertices of draws that GL refused.
	refused int
	isOpen  bool
}

func isDraw(call *webgl.Call) bool {
	return strings.HasPrefix(call.Name, "draw") || glstate.IsMultiDraw(call)
}

func (l *commandLog) add(call *webgl.Call, array *glstate.VertexArray) {
	// A question is no command.
	if strings.HasPrefix(call.Name, "get") {
		return
	}
	command := Command{Name: call.Name, IsDraw: isDraw(call)}
	if command.IsDraw {
		l.draws++
		draw := glstate.DrawCallOf(call)
		if command.IsRefused = array.LacksBuffer(); command.IsRefused {
			l.refused += draw.Count * draw.Instances
		} else {
			command.Vertices, command.Instances = glstate.VerticesOf(call), draw.Instances
		}
	}
	l.calls, l.commands = append(l.calls, *copyOf(call)), append(l.commands, command)
	l.isOpen = l.draws < mostCommandDraws && len(l.calls) < mostCommands
}

// Commands are those of the latest frame, if RecordsCommands was set. The counters are that frame's subject's.
func (s *Survey) Commands(language listing.Language, counted webgl.Counters) Commands {
	writer := listing.NewWriter(language)
	writer.NamesArrays = true
	commands := Commands{Draws: counted.DrawCalls, Vertices: max(3*counted.Triangles+counted.Points-s.log.refused, 0)}
	for index, command := range s.log.commands {
		command.Line = writer.Line(&s.log.calls[index])
		commands.First = append(commands.First, command)
	}
	return commands
}
