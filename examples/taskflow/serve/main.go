// Serve runs TaskFlow on the loopback interface. QA_MODE picks its mode.
package main

import (
	"cmp"
	"flag"
	"fmt"
	"log"
	"net"
	"net/http"
	"os"
	"slices"
	"time"

	"sayso/examples/taskflow"
)

func main() {
	log.SetFlags(0)
	port := flag.String("port", "4780", "the port to listen on; 0 picks a free one")
	flag.Parse()
	mode := cmp.Or(taskflow.Mode(os.Getenv("QA_MODE")), taskflow.None)
	if !slices.Contains(taskflow.Modes, mode) {
		log.Fatalf("QA_MODE is %q, which is not one of %v", mode, taskflow.Modes)
	}
	listener, err := net.Listen("tcp", net.JoinHostPort("127.0.0.1", *port))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("TaskFlow is at http://%s (break it at /qa)\n", listener.Addr())
	server := http.Server{Handler: taskflow.New(mode), ReadHeaderTimeout: time.Minute}
	log.Fatal(server.Serve(listener))
}
