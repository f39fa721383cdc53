import "./same_game";
import "./playing";
import "./saving";
import "./faults";
import "./devices";
