"""The words that everything else is said in: boards, messages, results and control."""
