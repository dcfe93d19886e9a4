// The Computer's languages, in the order of their tabs. PANE(graph) names `graph_pane`.
PANE(graph)
PANE(script)
